/// A sensor's signal in degrees. This curve stands in for a model that is slow to work out.
pub fn calibrate(signal: u16) -> f64 {
    f64::from(signal) * f64::from(signal) / 4.0 - 4.0
}
