import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.*;
import org.apache.beam.sdk.io.TextIO;
import org.apache.beam.sdk.state.*;
import org.apache.beam.sdk.testing.*;
import org.apache.beam.sdk.transforms.*;
import org.apache.beam.sdk.transforms.windowing.*;
import org.apache.beam.sdk.values.*;
import org.joda.time.Duration;
import org.joda.time.Instant;

/** What docs/beam.md says of Java where the agreement cases cannot, since the two differ or fail. */
public class Claims {
  private static final Duration TEN = Duration.standardSeconds(10);

  public static void run() throws Exception {
    refusalsOfWindows();
    refusalsOfTriggers();
    refusalsOfState();
    otherRefusals();
    extremes();
    lines();
    departuresFromTheModel();
  }

  private static void refusalsOfWindows() {
    Window<Integer> triggered = fixed().triggering(AfterWatermark.pastEndOfWindow());
    fails("allowed lateness", p -> one(p).apply(triggered.discardingFiredPanes()));
    fails("accumulation mode", p -> one(p).apply(triggered.withAllowedLateness(Duration.ZERO)));
    fails("accumulation mode", p -> one(p).apply(fixed().withAllowedLateness(TEN)));
    Window<Integer> firesOnce = triggered.withAllowedLateness(TEN).discardingFiredPanes();
    fails("Unsafe trigger", p -> one(p).apply(firesOnce).apply(Count.perElement()));
    fails("offset", p -> FixedWindows.of(TEN).withOffset(TEN));
    fails("withoutDefaults", p -> one(p).apply(fixed()).apply(Count.globally()));
    fails("incompatible window", p -> one(p).apply(fixed()).apply(Flatten.with(one(p))));
    fails("GlobalWindow", p -> beside(one(p), one(p).apply(fixed())));
    Window<Integer> sessions = Window.into(Sessions.withGapDuration(TEN));
    fails("side input", p -> beside(one(p).apply(fixed()), one(p).apply(sessions)));
    Window<Integer> lateSessions = sessions.withAllowedLateness(TEN).discardingFiredPanes();
    fails("merging windowing", p -> one(p).apply(lateSessions).apply(Distinct.create()));
  }

  private static void refusalsOfTriggers() {
    var two = AfterPane.elementCountAtLeast(2);
    Trigger untilTheEnd = Repeatedly.forever(two).orFinally(AfterWatermark.pastEndOfWindow());
    for (Trigger trigger : List.of(two, AfterEach.inOrder(two, two), untilTheEnd)) {
      fails("Unsafe trigger", p -> one(p).apply(firing(trigger)).apply(Count.perElement()));
    }
  }

  private static void refusalsOfState() {
    var alarm = ParDo.of(new Alarm());
    fails("expiration", p -> one(p).apply(fixed()).apply(WithKeys.of(0)).apply(alarm));
  }

  /** Sets a timer for the first moment after its element's window. */
  private static class Alarm extends DoFn<KV<Integer, Integer>, Integer> {
    @TimerId("alarm")
    private final TimerSpec spec = TimerSpecs.timer(TimeDomain.EVENT_TIME);

    @ProcessElement
    public void process(BoundedWindow window, @TimerId("alarm") Timer alarm) {
      alarm.set(window.maxTimestamp().plus(Duration.millis(1)));
    }

    @OnTimer("alarm")
    public void ring() {}
  }

  private static void otherRefusals() {
    fails("deterministic", p -> p.apply(Create.of(1.0)).apply(Count.perElement()));
    fails("timestamp", p -> one(p).apply(WithTimestamps.of(n -> new Instant(-1))));
    var script = TestStream.create(VarIntCoder.of()).advanceWatermarkTo(new Instant(2));
    fails("monotonically", p -> script.advanceWatermarkTo(new Instant(1)));
  }

  private static void extremes() {
    Pipeline p = Pipeline.create();
    PCollection<Integer> nothing = p.apply(Create.empty(VarIntCoder.of()));
    PAssert.that(nothing.apply(Min.integersGlobally())).containsInAnyOrder(Integer.MAX_VALUE);
    PAssert.that(nothing.apply(Max.integersGlobally())).containsInAnyOrder(Integer.MIN_VALUE);
    PCollection<Double> values = p.apply(Create.of(0.0, Double.NaN, -0.0));
    PAssert.that(values.apply(Min.doublesGlobally())).containsInAnyOrder(Double.NaN);
    PAssert.that(values.apply(Min.globally())).containsInAnyOrder(-0.0);
    PAssert.that(values.apply(Max.globally())).containsInAnyOrder(Double.NaN);
    Blocks.run(p);
    assertTrue(Min.<Integer>naturalOrder().defaultValue() == null);
  }

  private static void lines() throws Exception {
    // DirectRunner loses the first line of a file that has a byte-order mark and few other bytes.
    String first = "a".repeat(1000);
    Files.writeString(Path.of("endings.txt"), "\uFEFF" + first + "\rb\r\nc\n");
    Pipeline p = Pipeline.create();
    PAssert.that(p.apply(TextIO.read().from("endings.txt"))).containsInAnyOrder(first, "b", "c");
    Blocks.run(p);
  }

  /** When one of these fails, Beam has mended it, and the agreement cases can cover the shape. */
  private static void departuresFromTheModel() {
    IntervalWindow window = FixedWindows.of(TEN).assignWindow(new Instant(-11_000));
    assertTrue(window.equals(new IntervalWindow(new Instant(-10_000), TEN)));
    var withGaps = SlidingWindows.of(TEN).every(TEN.multipliedBy(3)).withOffset(TEN);
    fails("there were none", p -> one(p).apply(Window.into(withGaps)).apply(Count.perElement()));

    // The model gives panes of 2, 2 and 0.
    var two = AfterPane.elementCountAtLeast(2);
    for (var early : List.of(AfterFirst.of(two, two), AfterAll.of(two, two))) {
      Pipeline p = Pipeline.create();
      var ones = TestStream.create(VarIntCoder.of()).advanceWatermarkTo(Instant.EPOCH);
      for (int count = 0; count < 4; count++) {
        ones = ones.addElements(1);
      }
      PCollection<Integer> sizes =
          p.apply(ones.advanceWatermarkToInfinity())
              .apply(firing(AfterWatermark.pastEndOfWindow().withEarlyFirings(early)))
              .apply(Sum.integersGlobally().withoutDefaults());
      PAssert.that(sizes).containsInAnyOrder(2, 1, 1, 0);
      Blocks.run(p);
    }
  }

  private static Window<Integer> firing(Trigger trigger) {
    return fixed().triggering(trigger).withAllowedLateness(Duration.ZERO).discardingFiredPanes();
  }

  private static void fails(String cause, Consumer<Pipeline> build) {
    Pipeline p = Pipeline.create();
    RuntimeException error =
        assertThrows(cause, RuntimeException.class, () -> {
          build.accept(p);
          p.run().waitUntilFinish();
        });
    assertTrue(cause + " is not in: " + error, error.toString().contains(cause));
  }

  private static PCollection<Integer> one(Pipeline p) {
    return p.apply(Create.timestamped(List.of(1), List.of(0L)));
  }

  private static Window<Integer> fixed() {
    return Window.into(FixedWindows.of(TEN));
  }

  private static void beside(PCollection<Integer> main, PCollection<Integer> side) {
    main.apply(Reify.viewAsValues(side.apply(View.asSingleton()), VarIntCoder.of()));
  }
}
