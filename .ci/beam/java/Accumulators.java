import com.fasterxml.jackson.databind.JsonNode;
import java.util.HexFormat;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.CoderRegistry;
import org.apache.beam.sdk.coders.VarLongCoder;
import org.apache.beam.sdk.transforms.Combine.CombineFn;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Mean;
import org.apache.beam.sdk.util.CoderUtils;

/** The bytes that Beam's own Count and Mean write for an accumulator. */
class Accumulators {
  static String hexOf(JsonNode spec) throws Exception {
    JsonNode fields = spec.get("input");
    long count = fields.get(0).asLong();
    if (spec.get("transform").asText().equals("count_coder")) {
      return hex(Count.combineFn(), new long[] {count});
    }
    // Beam does not export this class, and no input of a practical size gives the larger counts.
    CombineFn<Long, ?, Double> mean = Mean.of();
    var countSum = mean.createAccumulator().getClass().getConstructor(long.class, double.class);
    countSum.setAccessible(true);
    return hex(mean, countSum.newInstance(count, fields.get(1).asDouble()));
  }

  @SuppressWarnings("unchecked")
  private static <A> String hex(CombineFn<Long, A, ?> combiner, Object value) throws Exception {
    Coder<A> coder = combiner.getAccumulatorCoder(CoderRegistry.createDefault(), VarLongCoder.of());
    return HexFormat.of().formatHex(CoderUtils.encodeToByteArray(coder, (A) value));
  }
}
