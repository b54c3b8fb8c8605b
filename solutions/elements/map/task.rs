use mini_pipeline::prelude::*;

/// Each reading in degrees Fahrenheit.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    // Converting first keeps the fraction, and leaves no i32 product to overflow.
    //
    // A named function does as well as a closure, and can be tested alone:
    //     fn fahrenheit(celsius: i32) -> f64 {
    //         f64::from(celsius) * 1.8 + 32.0
    //     }
    //     input.apply(Map::new(fahrenheit))
    input.apply(Map::new(|celsius: i32| {
        f64::from(celsius) * 9.0 / 5.0 + 32.0
    }))
}
