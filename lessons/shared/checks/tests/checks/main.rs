//! One test program with a module for each topic, because each program is linked on its own.

mod around;
mod billions;
mod comparing;
mod costs;
mod drawing;
mod effort;
mod katas;
mod laws;
mod layout;
mod misplaced;
mod plain_cargo_test;
mod streams;
mod task;
mod temp_folder;

/// Named as a lesson's cases are.
mod grader {
    #[rstest::rstest]
    #[ignore = "plain_cargo_test runs these"]
    fn roomy(#[values(1, 2)] _twin: u8) {
        crate::plain_cargo_test::hold_most_of_the_memory();
    }
}
