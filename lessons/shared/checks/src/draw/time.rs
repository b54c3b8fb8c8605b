use std::ops::RangeInclusive;

use mini_pipeline::Timestamp;

use super::Draw;

/// Seconds at which a time stops fitting in something narrower, and some far beyond.
const ERAS: [i64; 10] = [
    0,
    -3_600,
    (1 << 31) / 1000,
    1 << 24,
    1_800_000_000,
    1 << 31,
    -(1 << 31),
    1 << 32,
    1_000_000_000_000,
    -1_000_000_000_000,
];
const TYPICAL_ERA: i64 = 600;

/// A unit in seconds to round down to, and the milliseconds to add afterwards.
const PLACINGS: [(i64, i64); 12] = [
    (1, 0),
    (5, 0),
    (10, 0),
    (60, 0),
    (1, 0),
    (1, 500),
    (1, 999),
    (1, 0),
    (5, -1),
    (10, -1),
    (60, -1),
    (5, 1),
];

impl Draw {
    /// A moment about `spread` seconds at most from a centre that all the times of an input share.
    /// That may be before time zero or long after 2038, and the moment is often on a round second
    /// or a millisecond from one.
    ///
    /// A typical time is a positive whole second that is no multiple of 5, and no two are 10 apart.
    pub fn time(&mut self, spread: i64) -> Timestamp {
        let era = match self.era {
            Some(era) => era,
            None if self.typical => TYPICAL_ERA + spread,
            None => ERAS[self.position(1, ERAS.len())] / 60 * 60,
        };
        self.era = Some(era);
        self.time_near(Timestamp::from_seconds(era), -spread..=spread)
    }

    pub(crate) fn time_near(
        &mut self,
        centre: Timestamp,
        seconds: RangeInclusive<i64>,
    ) -> Timestamp {
        let second = centre.seconds() + self.int_mostly(seconds.clone(), seconds);
        if self.typical {
            let second = second / 3 * 3;
            return Timestamp::from_seconds(second + if second % 5 == 0 { 3 } else { 0 });
        }
        let (unit, millis) = self.one_of(&PLACINGS);
        Timestamp::from_millis(second.div_euclid(unit) * unit * 1000 + millis)
    }
}
