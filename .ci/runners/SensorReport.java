import java.io.Serializable;
import java.util.Locale;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.TextIO;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.*;
import org.apache.beam.sdk.transforms.windowing.*;
import org.apache.beam.sdk.values.*;
import org.joda.time.Duration;
import org.joda.time.Instant;

/** The capstone in Beam's Java SDK, for bench.py. Arguments: INPUT OUTPUT, then Beam's options. */
public class SensorReport {
  static final TupleTag<KV<String, Double>> GOOD = new TupleTag<>("good") {};
  static final TupleTag<String> BAD = new TupleTag<>("bad") {};

  static class Parse extends DoFn<String, KV<String, Double>> {
    @ProcessElement
    public void process(@Element String line, MultiOutputReceiver out) {
      String[] fields = line.split(",", -1);
      for (int i = 0; i < fields.length; i++) {
        fields[i] = fields[i].strip();
      }
      if (fields.length == 3 && isName(fields[0])) {
        try {
          long seconds = Long.parseLong(fields[1]);
          double celsius = Double.parseDouble(fields[2]);
          if (seconds >= 0 && seconds <= 4_102_444_799L && Math.abs(celsius) <= 100) {
            var reading = KV.of(fields[0].toLowerCase(Locale.ROOT), celsius);
            out.get(GOOD).outputWithTimestamp(reading, Instant.ofEpochSecond(seconds));
            return;
          }
        } catch (NumberFormatException notANumber) {
          // It is a header or a bad line.
        }
      }
      boolean isHeader = String.join(",", fields).equalsIgnoreCase("station,time,celsius");
      if (!isHeader && !String.join("", fields).isEmpty()) {
        out.get(BAD).output(line);
      }
    }

    static boolean isName(String text) {
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        if (!Character.isLetterOrDigit(c) && c != '-' && c != '_') {
          return false;
        }
      }
      return !text.isEmpty();
    }
  }

  static class Figures implements Serializable {
    long count;
    double sum;
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;

    Figures add(long count, double sum, double min, double max) {
      this.count += count;
      this.sum += sum;
      this.min = Math.min(this.min, min);
      this.max = Math.max(this.max, max);
      return this;
    }
  }

  /** Java's own serialization would be needlessly slow. */
  static class FiguresCoder extends org.apache.beam.sdk.coders.AtomicCoder<Figures> {
    @Override
    public void encode(Figures figures, java.io.OutputStream out) throws java.io.IOException {
      var bytes = java.nio.ByteBuffer.allocate(32).putLong(figures.count).putDouble(figures.sum);
      out.write(bytes.putDouble(figures.min).putDouble(figures.max).array());
    }

    @Override
    public Figures decode(java.io.InputStream in) throws java.io.IOException {
      var bytes = java.nio.ByteBuffer.wrap(in.readNBytes(32));
      return new Figures().add(bytes.getLong(), bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
    }
  }

  static class Summarise extends Combine.CombineFn<Double, Figures, String> {
    @Override
    public Figures createAccumulator() {
      return new Figures();
    }

    @Override
    public Figures addInput(Figures figures, Double celsius) {
      return figures.add(1, celsius, celsius, celsius);
    }

    @Override
    public Figures mergeAccumulators(Iterable<Figures> parts) {
      var all = new Figures();
      parts.forEach(part -> all.add(part.count, part.sum, part.min, part.max));
      return all;
    }

    @Override
    public String extractOutput(Figures all) {
      return all.count + "," + all.sum + "," + all.sum / all.count + "," + all.min + "," + all.max;
    }
  }

  static class AsRow extends DoFn<KV<String, String>, String> {
    @ProcessElement
    public void process(@Element KV<String, String> row, IntervalWindow day, OutputReceiver<String> out) {
      out.output(row.getKey() + "," + day.start().toString().substring(0, 10) + "," + row.getValue());
    }
  }

  public static void main(String[] arguments) {
    var options = java.util.Arrays.copyOfRange(arguments, 2, arguments.length);
    var pipeline = Pipeline.create(PipelineOptionsFactory.fromArgs(options).create());
    pipeline.getCoderRegistry().registerCoderForClass(Figures.class, new FiguresCoder());
    var parsed = pipeline.apply(TextIO.read().from(arguments[0]))
        .apply(ParDo.of(new Parse()).withOutputTags(GOOD, TupleTagList.of(BAD)));
    parsed.get(GOOD)
        .apply("Days", Window.into(FixedWindows.of(Duration.standardDays(1))))
        .apply(Combine.perKey(new Summarise()))
        .apply(ParDo.of(new AsRow()))
        .apply("One report", Window.into(new GlobalWindows()))
        .apply("Rows", TextIO.write().to(arguments[1] + "-report"));
    parsed.get(BAD)
        .apply(Count.globally())
        .apply(ToString.elements())
        .apply("Bad lines", TextIO.write().to(arguments[1] + "-bad"));
    pipeline.run().waitUntilFinish();
  }
}
