//! The triggers that are made of other triggers.

use super::{Kind, Trigger};

/// Starts a trigger afresh each time it has finished, so that it goes on firing.
///
/// The watermark never passes the global window while a stream lasts. This is how to get results
/// there all the same.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let one = [("a", Timestamp::from_seconds(0))];
/// let stream = (0..5).fold(TestStream::new(), |stream, _| stream.add_elements(one));
/// let windows = WindowInto::new(GlobalWindows::create())
///     .triggering(Repeatedly::forever(AfterCount(2)))
///     .accumulating_fired_panes();
/// let counts = Pipeline::new().apply(stream).apply(windows).apply(Count::globally());
///
/// assert_eq!(counts.collect()?, [2, 4, 5]); // The last comes when the stream ends.
/// # Ok::<(), Error>(())
/// ```
pub struct Repeatedly(());

/// Fires once, as soon as either of two triggers would. For more than two, nest it.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let a_minute = AfterProcessingTime::past_first_element_in_pane().plus_delay_of(Duration::from_secs(60));
/// let full_or_stale = Repeatedly::forever(AfterFirst::of(AfterCount(100), a_minute));
/// assert_ne!(full_or_stale, Repeatedly::forever(AfterAll::of(AfterCount(100), a_minute)));
/// ```
pub struct AfterFirst(());

/// Fires once, as soon as both of two triggers would. See [`AfterFirst`] for an example.
pub struct AfterAll(());

/// Follows one trigger until that has finished, and then another.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let one = [("a", Timestamp::from_seconds(0))];
/// let stream = (0..5).fold(TestStream::new(), |stream, _| stream.add_elements(one));
/// let windows = WindowInto::new(GlobalWindows::create())
///     .triggering(AfterEach::in_order(AfterCount(1), Repeatedly::forever(AfterCount(3))))
///     .discarding_fired_panes();
/// let counts = Pipeline::new().apply(stream).apply(windows).apply(Count::globally());
///
/// assert_eq!(counts.collect()?, [1, 3, 1]);
/// # Ok::<(), Error>(())
/// ```
pub struct AfterEach(());

impl Repeatedly {
    /// It fires whenever `trigger` does, and never finishes.
    pub fn forever(trigger: impl Into<Trigger>) -> Trigger {
        Trigger::of(Kind::Repeatedly, &[trigger.into()])
    }
}

impl AfterFirst {
    /// Each of the two must be a trigger that fires once.
    pub fn of(one: impl Into<Trigger>, other: impl Into<Trigger>) -> Trigger {
        Trigger::of(Kind::First, &[one.into(), other.into()])
    }
}

impl AfterAll {
    /// Each of the two must be a trigger that fires once.
    pub fn of(one: impl Into<Trigger>, other: impl Into<Trigger>) -> Trigger {
        Trigger::of(Kind::All, &[one.into(), other.into()])
    }
}

impl AfterEach {
    /// `then` sees only the elements that arrive after `first` has finished.
    pub fn in_order(first: impl Into<Trigger>, then: impl Into<Trigger>) -> Trigger {
        Trigger::of(Kind::Each, &[first.into(), then.into()])
    }
}

impl Trigger {
    /// Fires whenever this trigger does, until `last` fires a last pane and finishes them both.
    ///
    /// A window's trigger may not finish, so give [`AfterEach`] something to go on with.
    pub fn or_finally(self, last: impl Into<Trigger>) -> Self {
        Self::of(Kind::OrFinally, &[self, last.into()])
    }
}
