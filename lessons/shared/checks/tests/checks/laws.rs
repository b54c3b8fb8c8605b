use checks::{Law, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

/// A mean with one planted fault.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Faulty {
    Nothing,
    MeanOfMeans,
    NeedsSomethingToMerge,
    CountsAnEmptyAsOne,
    MergeTrustsTheFirst,
    MergeDividesEarly,
    AddRestartsAfterMerge,
    CoderDropsTheSign,
    CoderRefusesItsBytes,
}

/// The sum, the count, and whether it came out of a merge.
type Partial = (f64, u8, bool);

impl CombineFn<i32> for Faulty {
    type Accumulator = Partial;
    type Output = f64;

    fn create_accumulator(&self) -> Partial {
        (0.0, 0, false)
    }

    fn add_input(&self, so_far: &mut Partial, input: i32) {
        if so_far.2 && *self == Self::AddRestartsAfterMerge {
            *so_far = self.create_accumulator();
        }
        *so_far = (so_far.0 + f64::from(input), so_far.1 + 1, so_far.2);
    }

    fn merge_accumulators(&self, mut parts: Vec<Partial>) -> Partial {
        match self {
            Self::NeedsSomethingToMerge => assert!(!parts.is_empty(), "nothing to merge"),
            Self::CountsAnEmptyAsOne => parts.iter_mut().for_each(|part| part.1 = part.1.max(1)),
            _ => parts.retain(|part| part.1 > 0),
        }
        for part in &mut parts {
            if *self == Self::MeanOfMeans || *self == Self::MergeDividesEarly && part.2 {
                *part = (part.0 / f64::from(part.1), 1, true);
            }
        }
        if *self == Self::MergeTrustsTheFirst {
            let first = parts.first().map_or(0.0, |part| part.0);
            parts.retain(|part| part.0 >= first);
        }
        let sum = parts.iter().fold(0.0, |sum, part| sum + part.0);
        (sum, parts.iter().map(|part| part.1).sum(), true)
    }

    fn extract_output(&self, (sum, count, _): Partial) -> f64 {
        sum / f64::from(count)
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<Partial>> {
        matches!(self, Self::CoderDropsTheSign | Self::CoderRefusesItsBytes).then_some(self)
    }
}

impl Coder<Partial> for Faulty {
    fn encode(&self, (sum, count, _): &Partial) -> Vec<u8> {
        vec![sum.abs() as u8, *count]
    }

    fn decode(&self, bytes: &[u8]) -> Result<Partial, DecodeError> {
        match self {
            Self::CoderRefusesItsBytes => Err(DecodeError::Truncated),
            _ => Ok((bytes[0].into(), bytes[1], false)),
        }
    }
}

fn numbers(seed: u64) -> Inputs<Vec<i32>> {
    generated(|draw| draw.list(|draw| draw.int(-5..=5))).with_seed(seed)
}

fn close(a: &f64, b: &f64) -> bool {
    (a - b).abs() < 1e-9 || a.is_nan() && b.is_nan()
}

#[test]
fn a_right_combiner_passes() {
    for seed in 0..10 {
        check_combiner(Faulty::Nothing, numbers(seed), close).unwrap();
    }
}

#[rstest]
#[case::mean_of_means(Faulty::MeanOfMeans, Law::Associativity, 3)]
#[case::merge_of_none(Faulty::NeedsSomethingToMerge, Law::Identity, 0)]
#[case::empty_counts(Faulty::CountsAnEmptyAsOne, Law::Identity, 1)]
#[case::nested_merges(Faulty::MergeDividesEarly, Law::Associativity, 3)]
#[case::add_after_merge(Faulty::AddRestartsAfterMerge, Law::Associativity, 3)]
#[case::lossy_coder(Faulty::CoderDropsTheSign, Law::RoundTrip, 1)]
#[case::failing_coder(Faulty::CoderRefusesItsBytes, Law::RoundTrip, 0)]
fn a_fault_is_named_and_shrunk(#[case] fault: Faulty, #[case] law: Law, #[case] most: usize) {
    for seed in 0..10 {
        let failure = check_combiner(fault, numbers(seed), close).unwrap_err();
        let elements = failure
            .input
            .split(',')
            .filter(|text| *text != "[]")
            .count();
        assert_eq!(
            (failure.law, elements <= most),
            (Some(law), true),
            "seed {seed}: {failure}"
        );
    }
}

#[test]
fn failures_draw_the_workers_and_merges() {
    let failure =
        |fault, input: &[i32]| check_combiner(fault, given(input.to_vec()), close).unwrap_err();
    let keeps_first = BinaryFn::new(0, |a: i32, b: i32| if a == 0 { b } else { a });
    let per_key = Kata::transform(
        |input: PCollection<(char, i32)>| input.apply(Combine::per_key(Faulty::MeanOfMeans)),
        |pairs| {
            vec![(
                'a',
                pairs.iter().map(|pair| f64::from(pair.1)).sum::<f64>() / pairs.len() as f64,
            )]
        },
    );
    let simply_wrong = Kata::transform(
        |input: PCollection<i32>| {
            input
                .pipeline()
                .apply(Create::of([0]))
                .apply(Sum::globally())
        },
        |_| vec![1],
    );
    let failures = [
        failure(Faulty::MeanOfMeans, &[0, 3, 3]),
        failure(Faulty::NeedsSomethingToMerge, &[1]),
        failure(Faulty::CountsAnEmptyAsOne, &[1]),
        failure(Faulty::MergeTrustsTheFirst, &[1, 2]),
        failure(Faulty::MergeDividesEarly, &[1, 2, 6]),
        failure(Faulty::AddRestartsAfterMerge, &[1, 2, 6]),
        failure(Faulty::CoderDropsTheSign, &[-1]),
        failure(Faulty::CoderRefusesItsBytes, &[1]),
        check_combiner(keeps_first, given([1, 2]), |a, b| a == b).unwrap_err(),
        check_combiner(MeanFn, given(Vec::<i32>::new()), |a, b| a == b).unwrap_err(),
        per_key
            .judge(given([('a', 0), ('a', 3), ('a', 3)]), "")
            .unwrap_err(),
        simply_wrong.judge(given([1]), "").unwrap_err(),
    ];
    insta::assert_snapshot!(
        failures
            .map(|failure| failure.to_string())
            .join("\n\n---\n")
    );
}

#[test]
fn an_answer_that_is_right_in_another_order_breaks_commutativity() {
    let keeps_last =
        |input: PCollection<i32>| input.apply(Combine::globally(BinaryFn::new(0, |_, b| b)));
    let kata = Kata::transform(keeps_last, |numbers| vec![*numbers.iter().max().unwrap()]);
    assert_eq!(
        kata.judge(given([2, 1]), "").unwrap_err().law,
        Some(Law::Commutativity)
    );
}

#[test]
fn built_in_combiners_are_told_from_a_learners() {
    assert!(written_by_learner(&Faulty::Nothing).is_ok());
    assert!(written_by_learner::<i32>(&(Faulty::Nothing, MaxFn)).is_err());
    assert!(written_by_learner_for(&Faulty::Nothing, [4, 9]).is_ok());
}

/// Shows no built-in type's name, and calls a built-in combiner only once it has input.
struct Wrapper(Box<dyn Fn(i32) + Send + Sync>);

fn wrapper(combiner: impl CombineFn<i32>) -> Wrapper {
    Wrapper(Box::new(move |input| {
        combiner.add_input(&mut combiner.create_accumulator(), input);
    }))
}

impl CombineFn<i32> for Wrapper {
    type Accumulator = ();
    type Output = ();

    fn create_accumulator(&self) {}

    fn add_input(&self, (): &mut (), input: i32) {
        (self.0)(input);
    }

    fn merge_accumulators(&self, _: Vec<()>) {}

    fn extract_output(&self, (): ()) {}
}

#[rstest]
#[case::count(wrapper(CountFn))]
#[case::sum(wrapper(SumFn))]
#[case::mean(wrapper(MeanFn))]
#[case::min(wrapper(MinFn))]
#[case::top(wrapper(TopFn::largest(1)))]
#[case::binary(wrapper(BinaryFn::new(0, i32::max)))]
#[case::list(wrapper(ListFn::new(|_: Vec<i32>| 0)))]
#[case::only_its_addition(Wrapper(Box::new(|input| MaxFn.add_input(&mut None, input))))]
#[case::only_its_accumulator(Wrapper(Box::new(|_| _ = format!("{:?}", mini_pipeline::CountAccumulator(0)))))]
fn a_wrapper_does_not_hide_a_built_in_combiner(#[case] wrapper: Wrapper) {
    assert!(written_by_learner_for(&wrapper, [4, 9]).is_err());
}

#[rstest]
#[case::overflows_in_order(|a, b| a + b, [i32::MAX, 1, -1])]
#[case::overflows_in_another_order(|a, b| a + b, [i32::MAX, -1, 1])]
#[case::overflows_downwards(|a, b| a + b, [i32::MIN, -1, 1])]
#[case::saturates(i32::saturating_add, [i32::MAX, 1, -1])]
fn an_addition_without_room_breaks_associativity(
    #[case] add: fn(i32, i32) -> i32,
    #[case] input: [i32; 3],
) {
    let answer = move |pipeline: &Pipeline, input: Vec<i32>| {
        pipeline
            .apply(Create::of(input))
            .apply(Combine::globally(BinaryFn::new(0, add)))
    };
    let kata = Kata::new(answer, |input| {
        vec![input.into_iter().fold(0, i32::wrapping_add)]
    });
    let failure = kata.judge(exactly(input.to_vec()), "").unwrap_err();
    assert_eq!(failure.law, Some(Law::Associativity), "{failure}");
}
