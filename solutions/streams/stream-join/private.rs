use super::*;

#[test]
fn a_winter_morning() {
    let round = |n: i64| {
        let now = 1_900_000_000 + 45 * n;
        [
            degrees((n * 7 % 5 - 2) as i32, now - n * 31 % 170),
            Thermometers(watermark(now)),
            rain((n % 3) as u32, now - n * 53 % 190),
            Gauges(watermark(now / 200 * 200)),
        ]
    };
    kata().check(given((0..20).flat_map(round)), "");
}
