import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.*;
import org.apache.beam.sdk.transforms.*;
import org.apache.beam.sdk.transforms.Combine.CombineFn;
import org.apache.beam.sdk.transforms.join.*;
import org.apache.beam.sdk.values.*;

/** Builds the pipeline that a case names, on numbers of type T, as ../transforms.py does. */
record Transforms<T extends Number & Comparable<T>>(
    Pipeline pipeline,
    JsonNode spec,
    Coder<T> coder,
    Function<JsonNode, T> number,
    CombineFn<T, ?, T> sum,
    CombineFn<T, ?, T> min,
    CombineFn<T, ?, T> max) {

  private static final TupleTag<Number> LEFT = new TupleTag<>("left");
  private static final TupleTag<Number> RIGHT = new TupleTag<>("right");

  static Transforms<?> of(Pipeline p, JsonNode spec) {
    if (spec.path("type").asText().equals("float")) {
      return new Transforms<>(
          p, spec, DoubleCoder.of(), JsonNode::asDouble,
          Sum.ofDoubles(), Min.ofDoubles(), Max.ofDoubles());
    }
    return new Transforms<>(
        p, spec, VarLongCoder.of(), JsonNode::asLong, Sum.ofLongs(), Min.ofLongs(), Max.ofLongs());
  }

  /** Neither engine promises an order within a group, so groups are sorted. */
  static Object asJson(Object element) {
    if (element instanceof KV<?, ?> pair) {
      return List.of(pair.getKey(), asJson(pair.getValue()));
    }
    return element instanceof CoGbkResult sides
        ? List.of(sorted(sides.getAll(LEFT)), sorted(sides.getAll(RIGHT)))
        : element;
  }

  PCollection<?> build() {
    String name = spec.get("transform").asText();
    String aggregation = name.split("_")[0];
    return switch (name.replaceFirst(".*_(globally|per_key)$", "$1")) {
      case "globally" -> globally(combiner(aggregation), aggregation);
      case "per_key" -> perKey(combiner(aggregation));
      case "keys" -> pairs("input").apply(Keys.create());
      case "values" -> pairs("input").apply(Values.create());
      case "kv_swap" -> pairs("input").apply(KvSwap.create());
      case "distinct" -> pairs("input").apply(Distinct.create());
      case "count_per_element" -> create("input", coder, number).apply(Count.perElement());
      case "group_by_key" -> groupByKey();
      case "co_group_by_key" ->
          KeyedPCollectionTuple.of(new TupleTag<T>(LEFT.getId()), pairs("input"))
              .and(new TupleTag<T>(RIGHT.getId()), pairs("other"))
              .apply(CoGroupByKey.create());
      default -> throw new IllegalArgumentException("no transform is called " + name);
    };
  }

  private CombineFn<T, ?, ?> combiner(String name) {
    T fallback = spec.has("default") ? number.apply(spec.get("default")) : null;
    return switch (name) {
      case "count" -> Count.combineFn();
      case "sum" -> sum;
      case "mean" -> Mean.<T>of();
      case "min" -> fallback == null ? min : Min.naturalOrder(fallback);
      case "max" -> fallback == null ? max : Max.naturalOrder(fallback);
      case "largest" -> Top.<T>largestFn(spec.get("n").asInt());
      case "smallest" -> Top.<T>smallestFn(spec.get("n").asInt());
      default -> throw new IllegalArgumentException("no combiner is called " + name);
    };
  }

  private <R> PCollection<?> globally(CombineFn<T, ?, R> combiner, String name) {
    PCollection<T> numbers = create("input", coder, number);
    var combine = Combine.<T, R>globally(combiner).withFanout(spec.path("fanout").asInt());
    if (spec.has("side_input_of")) {
      PCollection<Long> main = create("side_input_of", VarLongCoder.of(), JsonNode::asLong);
      PCollectionView<R> view = numbers.apply(combine.asSingletonView());
      return main.apply(Reify.viewAsValues(view, resultCoder(combiner)));
    }
    boolean hasNoDefault = List.of("min", "max").contains(name) && !spec.has("default");
    boolean dropsDefault = hasNoDefault || spec.path("without_defaults").asBoolean();
    return numbers.apply(dropsDefault ? combine.withoutDefaults() : combine);
  }

  private <R> Coder<R> resultCoder(CombineFn<T, ?, R> combiner) {
    try {
      return combiner.getDefaultOutputCoder(pipeline.getCoderRegistry(), coder);
    } catch (CannotProvideCoderException error) {
      throw new IllegalStateException(error);
    }
  }

  private <R> PCollection<?> perKey(CombineFn<T, ?, R> combiner) {
    var combine = Combine.<String, T, R>perKey(combiner);
    int fanout = spec.path("fanout").asInt();
    return pairs("input").apply(fanout == 0 ? combine : combine.withHotKeyFanout(fanout));
  }

  private PCollection<?> groupByKey() {
    return pairs("input")
        .apply(GroupByKey.create())
        .apply(MapValues.into(new TypeDescriptor<List<T>>() {}).via(Transforms::sorted))
        .setCoder(KvCoder.of(StringUtf8Coder.of(), ListCoder.of(coder)));
  }

  private PCollection<KV<String, T>> pairs(String field) {
    var pairCoder = KvCoder.of(StringUtf8Coder.of(), coder);
    return create(field, pairCoder, it -> KV.of(it.get(0).asText(), number.apply(it.get(1))));
  }

  private <E> PCollection<E> create(String field, Coder<E> coder, Function<JsonNode, E> read) {
    if (!spec.has("window")) {
      List<E> elements = each(spec.get(field)).map(read).toList();
      return pipeline.apply(field, Create.of(elements).withCoder(coder));
    }
    PCollection<E> stamped =
        field.equals("input") && spec.has("script")
            ? pipeline.apply(Windows.stream(spec.get("script"), coder, read))
            : pipeline.apply(
                field, Create.timestamped(Windows.stamped(spec.get(field), read)).withCoder(coder));
    JsonNode window = spec.get("window");
    return stamped
        .apply("Skip gaps " + field, ParDo.of(new Windows.SkipGaps<E>(Windows.windowFn(window))))
        .setCoder(coder)
        .apply("Window " + field, Windows.into(window));
  }

  private static <E> List<E> sorted(Iterable<E> values) {
    return each(values).sorted().toList();
  }

  private static <E> Stream<E> each(Iterable<E> values) {
    return StreamSupport.stream(values.spliterator(), false);
  }
}
