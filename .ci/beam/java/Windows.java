import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.testing.TestStream;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.windowing.*;
import org.apache.beam.sdk.values.TimestampedValue;
import org.joda.time.Duration;
import org.joda.time.Instant;

/** Gives a case's elements their times and windows, and reads them back. */
class Windows {
  private static final Map<PaneInfo.Timing, String> TIMINGS =
      Map.of(
          PaneInfo.Timing.EARLY, "Early",
          PaneInfo.Timing.ON_TIME, "OnTime",
          PaneInfo.Timing.LATE, "Late");

  static <E> List<TimestampedValue<E>> stamped(JsonNode rows, Function<JsonNode, E> read) {
    var stamped = new ArrayList<TimestampedValue<E>>();
    for (JsonNode row : rows) {
      stamped.add(TimestampedValue.of(read.apply(row.get(0)), new Instant(row.get(1).asLong())));
    }
    return stamped;
  }

  @SuppressWarnings("unchecked")
  static <E> TestStream<E> stream(JsonNode script, Coder<E> coder, Function<JsonNode, E> read) {
    TestStream.Builder<E> events = TestStream.create(coder);
    for (JsonNode event : script) {
      if (event.isNumber()) {
        events = events.advanceWatermarkTo(new Instant(event.asLong()));
      } else if (event.has("wait")) {
        events = events.advanceProcessingTime(Duration.millis(event.get("wait").asLong()));
      } else {
        List<TimestampedValue<E>> group = stamped(event, read);
        TimestampedValue<E> first = group.remove(0);
        events = events.addElements(first, group.toArray(TimestampedValue[]::new));
      }
    }
    return events.advanceWatermarkToInfinity();
  }

  static <E> Window<E> into(JsonNode spec) {
    Window<E> windows = Window.<E>into(windowFn(spec)).withAllowedLateness(length(spec, "lateness"));
    if (spec.has("trigger")) {
      windows = windows.triggering(trigger(spec.get("trigger")));
    }
    boolean accumulates = spec.path("mode").asText().equals("accumulating");
    return accumulates ? windows.accumulatingFiredPanes() : windows.discardingFiredPanes();
  }

  /** DirectRunner fails on an element that is in no window, so Beam's WindowFn is asked first. */
  static class SkipGaps<E> extends DoFn<E, E> {
    final WindowFn<Object, IntervalWindow> windows;

    SkipGaps(WindowFn<Object, IntervalWindow> windows) {
      this.windows = windows;
    }

    @ProcessElement
    public void process(ProcessContext context) {
      if (!(windows instanceof SlidingWindows sliding)
          || !sliding.assignWindows(context.timestamp()).isEmpty()) {
        context.output(context.element());
      }
    }
  }

  /** The pane is null unless the case is a script. */
  static List<Object> reify(Object element, BoundedWindow window, Instant at, PaneInfo pane) {
    var bounds = (IntervalWindow) window;
    var row = new ArrayList<>(List.of(element));
    List.of(bounds.start(), bounds.end(), at).forEach(time -> row.add(time.getMillis()));
    if (pane != null) {
      row.addAll(List.of(TIMINGS.get(pane.getTiming()), pane.getIndex()));
    }
    return row;
  }

  static WindowFn<Object, IntervalWindow> windowFn(JsonNode spec) {
    Duration size = length(spec, "size");
    Duration offset = length(spec, "offset");
    return switch (spec.get("kind").asText()) {
      case "fixed" -> FixedWindows.of(size).withOffset(offset);
      case "sliding" -> SlidingWindows.of(size).every(length(spec, "period")).withOffset(offset);
      case "sessions" -> Sessions.withGapDuration(length(spec, "gap"));
      default -> throw new IllegalArgumentException("no windows are called " + spec.get("kind"));
    };
  }

  private static Trigger trigger(JsonNode spec) {
    if (spec.isNumber()) {
      return AfterPane.elementCountAtLeast(spec.asInt());
    }
    String name = spec.isEmpty() ? "" : spec.fieldNames().next();
    JsonNode parts = spec.path(name);
    return switch (name) {
      case "delay" ->
          AfterProcessingTime.pastFirstElementInPane().plusDelayOf(length(spec, "delay"));
      case "repeat" -> Repeatedly.forever(trigger(parts.get(0)));
      case "first" -> AfterFirst.of(once(parts.get(0)), once(parts.get(1)));
      case "all" -> AfterAll.of(once(parts.get(0)), once(parts.get(1)));
      case "each" -> AfterEach.inOrder(trigger(parts.get(0)), trigger(parts.get(1)));
      case "or_finally" -> trigger(parts.get(0)).orFinally(once(parts.get(1)));
      default -> afterWatermark(spec);
    };
  }

  private static Trigger afterWatermark(JsonNode firings) {
    var early = firings.has("early") ? once(firings.get("early")) : Never.ever();
    var onTime = AfterWatermark.pastEndOfWindow();
    if (firings.has("late")) {
      return onTime.withEarlyFirings(early).withLateFirings(once(firings.get("late")));
    }
    return firings.has("early") ? onTime.withEarlyFirings(early) : onTime;
  }

  private static Trigger.OnceTrigger once(JsonNode spec) {
    return (Trigger.OnceTrigger) trigger(spec);
  }

  private static Duration length(JsonNode spec, String field) {
    return Duration.standardSeconds(spec.path(field).asLong());
  }
}
