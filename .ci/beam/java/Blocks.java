import java.util.Arrays;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.testing.TestPipeline;

/** Runs the classes that ../java_blocks.py made of the lessons' blocks, and Claims. */
public class Blocks {
  public static void main(String[] names) {
    long passed = Arrays.stream(names).parallel().filter(Blocks::passes).count();
    System.out.println(passed + " of " + names.length + " Java programs ran.");
    System.exit(passed == names.length ? 0 : 1);
  }

  /** Also fails if one of the pipeline's assertions was never reached. */
  static void run(Pipeline pipeline) {
    PipelineResult result = pipeline.run();
    result.waitUntilFinish();
    TestPipeline.verifyPAssertsSucceeded(pipeline, result);
  }

  private static boolean passes(String name) {
    try {
      Class.forName(name).getMethod("run").invoke(null);
      return true;
    } catch (ReflectiveOperationException error) {
      Throwable cause = error.getCause() == null ? error : error.getCause();
      System.err.println("error: " + name + ": " + cause);
      return false;
    }
  }
}
