use std::cmp::Ordering;
use std::fmt;

use mini_pipeline::{Pane, Timestamp, Timing, Window};

use crate::misplaced;

/// An element with its type taken away, so that comparing and printing are compiled only once.
#[derive(Clone, Debug)]
pub enum Value {
    /// A whole number.
    Integer(i128),
    /// A float, which may be off by rounding.
    Float {
        /// The number.
        value: f64,
        /// The share of it that rounding may account for.
        precision: f64,
    },
    /// A moment in event time.
    Time(Timestamp),
    /// A span of event time.
    Window(Window),
    /// A result of a stream.
    Fired {
        /// The position of the event that should fire it, if that is known. It is never compared.
        step: Option<usize>,
        /// Its window and pane.
        place: (Window, Option<Pane>),
        /// The element.
        value: Box<Value>,
    },
    /// Anything else that has no parts, as `Debug` prints it.
    Text(String),
    /// A list, tuple or record, and the text that surrounds its parts.
    Group {
        /// What comes before the parts.
        open: &'static str,
        /// The parts' names, if they have any.
        fields: &'static [&'static str],
        /// The parts, whose order matters.
        parts: Vec<Value>,
        /// What comes after the parts.
        close: &'static str,
    },
}

impl Value {
    pub(crate) fn group(open: &'static str, parts: Vec<Value>, close: &'static str) -> Self {
        Self::Group {
            open,
            fields: &[],
            parts,
            close,
        }
    }

    /// A total order, in which values that differ only in their floats can be called equal.
    pub(crate) fn compare(
        &self,
        other: &Self,
        floats: &dyn Fn(f64, f64, f64) -> Ordering,
    ) -> Ordering {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a.cmp(b),
            (Self::Float { value, precision }, Self::Float { value: b, .. }) => {
                floats(*value, *b, *precision)
            }
            (Self::Time(a), Self::Time(b)) => a.cmp(b),
            (Self::Window(a), Self::Window(b)) => a.cmp(b),
            (
                Self::Fired { place, value, .. },
                Self::Fired {
                    place: b,
                    value: bs,
                    ..
                },
            ) => place.cmp(b).then_with(|| value.compare(bs, floats)),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            (
                Self::Group { open, parts, .. },
                Self::Group {
                    open: b, parts: bs, ..
                },
            ) => {
                // A plain loop, because graders run unoptimised and sort many thousands of these.
                let mut order = open.cmp(b);
                let mut index = 0;
                while order.is_eq() && index < parts.len() && index < bs.len() {
                    order = parts[index].compare(&bs[index], floats);
                    index += 1;
                }
                order.then(parts.len().cmp(&bs.len()))
            }
            _ => self.to_string().cmp(&other.to_string()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Float { value, .. } => write!(f, "{value:?}"),
            Self::Time(time) => f.write_str(&misplaced::describe_time(*time)),
            Self::Window(window) => f.write_str(&misplaced::describe_window(*window)),
            Self::Fired {
                place: (window, pane),
                value,
                ..
            } => {
                let pane = pane.map_or("no pane".to_owned(), |pane| format!("{pane:?}"));
                write!(f, "({}, {pane}, {value})", Self::Window(*window))
            }
            Self::Text(text) => f.write_str(text),
            Self::Group {
                open,
                fields,
                parts,
                close,
            } => {
                f.write_str(open)?;
                for (index, part) in parts.iter().enumerate() {
                    f.write_str(if index == 0 { "" } else { ", " })?;
                    if let Some(field) = fields.get(index) {
                        write!(f, "{field}: ")?;
                    }
                    write!(f, "{part}")?;
                }
                f.write_str(close)
            }
        }
    }
}

/// An element that the checks can compare. For a struct of your own, use [`record!`](crate::record).
#[diagnostic::on_unimplemented(
    message = "the checks cannot compare elements of type `{Self}`",
    note = "for a struct, list its fields once: `checks::record!(Name {{ first, second }});`"
)]
pub trait Data {
    /// The same element as a [`Value`].
    fn to_value(&self) -> Value;
}

/// Lets the checks compare a struct, field by field.
///
/// ```
/// struct Span { low: f64, high: f64 }
/// checks::record!(Span { low, high });
///
/// let (rounded, exact) = (Span { low: 0.0, high: 0.1 + 0.2 }, Span { low: 0.0, high: 0.3 });
/// checks::assert_contains_in_any_order([rounded], [exact]);
/// ```
#[macro_export]
macro_rules! record {
    ($name:ident { $($field:ident),+ $(,)? }) => {
        impl $crate::Data for $name {
            fn to_value(&self) -> $crate::Value {
                // No `..` here: a field that the list leaves out is a compile error.
                let Self { $($field),+ } = self;
                $crate::Value::Group {
                    open: concat!(stringify!($name), " { "),
                    fields: &[$(stringify!($field)),+],
                    parts: vec![$($crate::Data::to_value($field)),+],
                    close: " }",
                }
            }
        }
    };
}

macro_rules! data {
    ($($type:ty),+ => |$it:ident| $value:expr) => {$(
        impl Data for $type {
            fn to_value(&self) -> Value {
                let $it = self;
                $value
            }
        }
    )+};
}
data!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize => |it| Value::Integer(*it as i128));
data!(i128 => |it| Value::Integer(*it));
data!(bool, char, u128, String, &str, () => |it| Value::Text(format!("{it:?}")));
data!(Timestamp => |it| Value::Time(*it));
data!(Window => |it| Value::Window(*it));
data!(Value => |it| it.clone());
data!(Pane, Timing => |it| Value::Text(format!("{it:?}")));
data!(f64 => |it| Value::Float { value: *it, precision: 1e-12 });
data!(f32 => |it| Value::Float { value: f64::from(*it), precision: 1e-6 });

pub(crate) fn values_of<T: Data>(elements: &[T]) -> Vec<Value> {
    let mut values = Vec::new();
    for element in elements {
        values.push(element.to_value());
    }
    values
}

impl<T: Data> Data for Vec<T> {
    fn to_value(&self) -> Value {
        Value::group("[", values_of(self), "]")
    }
}

impl<T: Data> Data for Option<T> {
    fn to_value(&self) -> Value {
        match self {
            Some(value) => Value::group("Some(", vec![value.to_value()], ")"),
            None => Value::group("None", vec![], ""),
        }
    }
}

impl<T: Data, E: Data> Data for Result<T, E> {
    fn to_value(&self) -> Value {
        match self {
            Ok(value) => Value::group("Ok(", vec![value.to_value()], ")"),
            Err(error) => Value::group("Err(", vec![error.to_value()], ")"),
        }
    }
}

macro_rules! tuple {
    ($($part:ident $index:tt),+) => {
        impl<$($part: Data),+> Data for ($($part,)+) {
            fn to_value(&self) -> Value {
                Value::group("(", vec![$(self.$index.to_value()),+], ")")
            }
        }
    };
}
tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
tuple!(A 0, B 1, C 2, D 3, E 4);
tuple!(A 0, B 1, C 2, D 3, E 4, F 5);
