use super::*;

fn night() -> Strikes {
    let round = |n: i64| {
        let now = 1_900_000_000 + 130 * n;
        [
            hut(&[now]),
            watermark(now + 70),
            hut(&[now - n * 47 % 430, now - n * 89 % 390]),
        ]
    };
    Vec::from_iter((0..14).flat_map(round))
}

#[test]
fn a_night_of_storms() {
    storms_kata().check(given(night()), "");
}

#[test]
fn the_record_of_a_night() {
    table_kata().check(
        given(expected_panes(night()).into_iter().map(|(_, _, row)| row)),
        "",
    );
}

#[test]
fn a_violent_storm() {
    storms_kata().check(given(vec![hut(&vec![5; 65_537])]), "");
}
