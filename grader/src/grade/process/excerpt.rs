//! The start and the end of what a program printed, in bounded memory.

pub struct Excerpt {
    bytes: Vec<u8>,
    /// How much to keep of each end.
    half: usize,
    is_cut: bool,
}

impl Excerpt {
    pub fn new(limit: usize) -> Self {
        Self {
            bytes: Vec::new(),
            half: limit / 2,
            is_cut: false,
        }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        // Cutting only now and then keeps the copying in proportion to the output.
        if self.bytes.len() / 3 > self.half {
            self.bytes.drain(self.half..self.bytes.len() - self.half);
            self.is_cut = true;
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn text(&self) -> String {
        if !self.is_cut {
            return String::from_utf8_lossy(&self.bytes).into_owned();
        }
        let (start, end) = self.bytes.split_at(self.half);
        [start, end].map(String::from_utf8_lossy).join("\n…\n")
    }
}

#[cfg(test)]
mod tests {
    use super::Excerpt;

    #[test]
    fn a_flood_keeps_both_ends() {
        let mut excerpt = Excerpt::new(10);
        excerpt.push(b"first");
        assert_eq!(excerpt.text(), "first");
        (0..1000).for_each(|_| excerpt.push(b"."));
        excerpt.push(b"last");
        let text = excerpt.text();
        assert!(text.starts_with("first\n…\n.") && text.ends_with(".last") && text.len() < 30);
    }
}
