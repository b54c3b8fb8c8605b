/// What the report says about one station on one day. All but `count` are in °C.
#[derive(Clone, Debug)]
pub struct Summary {
    pub count: u64,
    pub sum: f64,
    pub mean: f64,
    pub min: f64,
    pub max: f64,
}

// Lets a real runner send it between workers.
mini_pipeline::coder!(Summary {
    count,
    sum,
    mean,
    min,
    max
});
