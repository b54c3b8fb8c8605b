use std::hash::{Hash, Hasher};

/// One thermometer. Its site and name were typed by hand, so the case of A to Z does not count.
#[derive(Clone, Debug)]
pub struct Sensor {
    pub site: String,
    pub name: String,
}

impl Sensor {
    pub fn new(site: &str, name: &str) -> Self {
        Self {
            site: site.to_owned(),
            name: name.to_owned(),
        }
    }
}

impl PartialEq for Sensor {
    fn eq(&self, other: &Self) -> bool {
        self.site.eq_ignore_ascii_case(&other.site) && self.name.eq_ignore_ascii_case(&other.name)
    }
}

impl Eq for Sensor {}

impl Hash for Sensor {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.site.to_ascii_lowercase().hash(state);
        self.name.to_ascii_lowercase().hash(state);
    }
}
