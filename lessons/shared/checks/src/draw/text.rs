use super::Draw;

const USUAL_STATIONS: usize = 3;
/// The later ones differ from another only in case, in their order of letters or at their ends.
const STATIONS: [&str; 13] = [
    "hut",
    "bay",
    "pole",
    "Hut",
    "hut 2",
    " hut ",
    "",
    "tuh",
    "hut #2: a/b|c_d-e;f.g@h",
    "Zürich",
    "東京",
    "the mast on the north face of the ridge, 1",
    "the mast on the north face of the ridge, 2",
];

const LOWER_CASE: usize = 26;
const PRINTABLE_ASCII: usize = 95;
/// Letters, digits, spaces and marks of one to four bytes, some with a surprising other case.
const OTHERS: [char; 28] = [
    '\t', 'é', 'É', 'ß', 'ª', 'Σ', 'ς', 'İ', 'ǅ', 'Ж', 'я', 'ש', '雪', '𐐀', '𝒜', '٣', '７', '²',
    '½', 'Ⅷ', '\u{a0}', '\u{3000}', '\u{200b}', '\u{301}', '—', '’', '°', '🌧',
];

impl Draw {
    /// One of a few stations' names. Some are nearly equal, empty, long, or beyond ASCII.
    pub fn station(&mut self) -> &'static str {
        STATIONS[self.position(USUAL_STATIONS, STATIONS.len())]
    }

    /// Up to six characters of any alphabet or none, now and then repeated many times. Each is
    /// `allowed`, as `a` must be, and none is a line break. Typical text has only `a` to `z`.
    pub fn text(&mut self, allowed: fn(char) -> bool) -> String {
        let mut text = String::new();
        for _ in 0..=self.evenly(5) {
            let character = self.character();
            text.push(if allowed(character) { character } else { 'a' });
        }
        let is_long = self.position(39, 40) == 39;
        if is_long { text.repeat(25) } else { text }
    }

    fn character(&mut self) -> char {
        // The others are listed three times over, to come up about as often as ASCII does.
        match self.position(LOWER_CASE, PRINTABLE_ASCII + 3 * OTHERS.len()) {
            ascii @ ..PRINTABLE_ASCII => {
                let from_space = (ascii + usize::from(b'a' - b' ')) % PRINTABLE_ASCII;
                char::from(b' ' + from_space as u8)
            }
            other => OTHERS[(other - PRINTABLE_ASCII) % OTHERS.len()],
        }
    }
}
