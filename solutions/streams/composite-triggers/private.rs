use super::*;

fn showers() -> Inputs<Vec<Event<Rain>>> {
    given((0..40).flat_map(|n: u64| {
        [
            hut(&vec![n * 13 % 29; 1 + n as usize % 3]),
            wait(n * n * 11 % 97 * (n % 5)),
        ]
    }))
}

#[test]
fn a_week_of_batches() {
    archive_kata().check(showers(), "");
}

#[test]
fn a_week_of_messages() {
    radio_kata().check(showers(), "");
}
