import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.StreamSupport;
import org.apache.beam.runners.direct.DirectOptions;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.transforms.windowing.PaneInfo;
import org.apache.beam.sdk.util.ReleaseInfo;
import org.joda.time.Instant;

/** Adds DirectRunner's output to each case of a JSON file. docs/maintaining.md has the fields. */
public class Record {
  /** DirectRunner copies each DoFn but stays in this JVM, so a static field can gather output. */
  private static final Map<UUID, Queue<Object>> OUTPUTS = new ConcurrentHashMap<>();

  public static void main(String[] arguments) throws IOException {
    var json = new ObjectMapper();
    var file = new File(arguments[0]);
    var document = (ObjectNode) json.readTree(file);
    StreamSupport.stream(document.get("cases").spliterator(), false).toList().parallelStream()
        .forEach(spec -> ((ObjectNode) spec).putPOJO("output", outputOf(spec)));
    document.put("sdk", "Beam " + ReleaseInfo.getReleaseInfo().getVersion() + " (Java)");
    json.writeValue(file, document);
  }

  private static Object outputOf(JsonNode spec) {
    try {
      boolean isCoder = spec.get("transform").asText().endsWith("_coder");
      return isCoder ? List.of(Accumulators.hexOf(spec)) : run(spec);
    } catch (Exception error) {
      // No run here gives this, so the case is reported beside the others that differ.
      return List.of("a failure: " + error);
    }
  }

  private static Queue<Object> run(JsonNode spec) {
    var options = PipelineOptionsFactory.as(DirectOptions.class);
    options.setTargetParallelism(2);
    var pipeline = Pipeline.create(options);
    var save = new Save(UUID.randomUUID(), spec.has("window"), spec.has("script"));
    OUTPUTS.put(save.id, new ConcurrentLinkedQueue<>());
    Transforms.of(pipeline, spec).build().apply(ParDo.of(save));
    pipeline.run().waitUntilFinish();
    return OUTPUTS.remove(save.id);
  }

  static class Save extends DoFn<Object, Void> {
    final UUID id;
    final boolean withWindow;
    final boolean withPane;

    Save(UUID id, boolean withWindow, boolean withPane) {
      this.id = id;
      this.withWindow = withWindow;
      this.withPane = withPane;
    }

    @ProcessElement
    public void process(ProcessContext context, BoundedWindow window) {
      Object element = Transforms.asJson(context.element());
      PaneInfo pane = withPane ? context.pane() : null;
      Instant timestamp = context.timestamp();
      OUTPUTS.get(id).add(withWindow ? Windows.reify(element, window, timestamp, pane) : element);
    }
  }
}
