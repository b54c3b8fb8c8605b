use crate::Draw;

/// The inputs of one case: see [`given`], [`exactly`], [`typical`] and [`generated`].
pub struct Inputs<I> {
    pub(crate) build: Box<dyn Fn(&mut Draw) -> I>,
    pub(crate) origin: Origin,
}

#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Fixed,
    /// From this seed, or else from the one in the environment.
    Generated(Option<u64>),
    Typical(Option<u64>),
}

impl<I> Inputs<I> {
    /// Generates from `seed`, whatever `GRADER_SEED` says.
    pub fn with_seed(mut self, seed: u64) -> Self {
        if let Origin::Generated(own_seed) | Origin::Typical(own_seed) = &mut self.origin {
            *own_seed = Some(seed);
        }
        self
    }
}

/// One list of elements. If it fails, elements are left out for as long as it still fails.
pub fn given<T: Clone + 'static>(elements: impl IntoIterator<Item = T>) -> Inputs<Vec<T>> {
    some_of(Vec::from_iter(elements))
}

// Apart from `given`, so that it is compiled once for each `T` and not for each kind of iterator.
fn some_of<T: Clone + 'static>(elements: Vec<T>) -> Inputs<Vec<T>> {
    Inputs {
        build: Box::new(move |draw| {
            let Some(positions) = draw.some_of(elements.len()) else {
                return elements.clone();
            };
            let mut kept = Vec::new();
            for position in positions {
                kept.push(elements[position].clone());
            }
            kept
        }),
        origin: Origin::Fixed,
    }
}

/// One input of any type, which is never shrunk.
pub fn exactly<I: Clone + 'static>(input: I) -> Inputs<I> {
    Inputs {
        build: Box::new(move |_| input.clone()),
        origin: Origin::Fixed,
    }
}

/// Many inputs, from short to long, that `build` makes from a [`Draw`], rich in edge cases.
///
/// The short ones are always the same. The others come from a seed, which is the environment
/// variable `GRADER_SEED`, or else 0.
pub fn generated<I>(build: impl Fn(&mut Draw) -> I + 'static) -> Inputs<I> {
    Inputs {
        build: Box::new(build),
        origin: Origin::Generated(None),
    }
}

/// A few everyday inputs from the same seed and the same kind of `build` as [`generated`].
///
/// They have no edge case and meet no hostile schedule, so an answer that has the idea passes,
/// and one that has only learnt the other cases by heart does not.
pub fn typical<I: 'static>(build: fn(&mut Draw) -> I) -> Inputs<I> {
    Inputs {
        build: Box::new(move |draw| {
            draw.typical = true;
            build(draw)
        }),
        origin: Origin::Typical(None),
    }
}

/// The inputs that [`typical`] tries, for a [`case`](crate::case) that needs no pipeline.
pub fn typical_inputs<I>(build: fn(&mut Draw) -> I) -> Result<Vec<I>, String> {
    let mut inputs = Vec::new();
    for mut draw in crate::search::typical_draws(seed_from_environment()?) {
        draw.typical = true;
        inputs.push(build(&mut draw));
    }
    Ok(inputs)
}

pub(crate) fn seed_from_environment() -> Result<u64, String> {
    let Some(text) = std::env::var_os("GRADER_SEED") else {
        return Ok(0);
    };
    text.to_string_lossy().trim().parse().map_err(|_| {
        format!("GRADER_SEED is {text:?}. Set it to a whole number such as 7, or unset it.")
    })
}
