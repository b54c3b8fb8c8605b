use super::*;

#[test]
fn a_stormy_afternoon() {
    let round = |n: i64| {
        let start = 1_900_000_000 + 170 * n;
        let gust = |age: i64| hut((n * 37 + age) as u32 % 83, start - age);
        [
            gust(0),
            wait(17),
            gust(410),
            gust(3),
            wait(19),
            gust(790),
            watermark(start - 20),
            wait(47),
        ]
    };
    kata().check(given((0..12).flat_map(round)), "");
}
