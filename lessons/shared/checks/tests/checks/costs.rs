use checks::prelude::*;
use mini_pipeline::prelude::*;

type Answer = fn(PCollection<i32>) -> PCollection<u64>;

fn verdict(answer: Answer, budget: Budget) -> Result<(), String> {
    let kata = Kata::transform(answer, |numbers| vec![numbers.len() as u64]);
    budget.covers(&kata.traced(vec![7; 100], 4)?)
}

const COMBINES: Answer = |input| input.apply(Count::globally());

#[test]
fn a_run_may_use_all_of_its_budget() {
    let budget = Budget::on_workers(4).values_crossed(4).widest_merge(4);
    assert_eq!(verdict(COMBINES, budget.accumulator_size(3)), Ok(()));
}

#[test]
fn the_message_says_what_cost_too_much() {
    let budget = Budget::on_workers(4);
    let groups: Answer = |input| {
        let groups = input
            .apply(WithKeys::of(|_: &i32| ()))
            .apply(GroupByKey::create());
        groups.apply(Map::new(|((), all): ((), Vec<i32>)| all.len() as u64))
    };
    let collects: Answer = |input| {
        let count = input.collect().unwrap().len() as u64;
        Pipeline::new().apply(Create::of([count]))
    };
    let messages = [
        verdict(groups, budget.values_crossed(4)),
        verdict(COMBINES, budget.accumulator_size(2)),
        verdict(COMBINES, budget.widest_merge(3)),
        verdict(collects, budget),
        verdict(
            |input| input.apply(Map::new(|_: i32| 1)).apply(Max::globally()),
            budget,
        ),
    ];
    insta::assert_snapshot!(messages.map(Result::unwrap_err).join("\n\n---\n"));
}
