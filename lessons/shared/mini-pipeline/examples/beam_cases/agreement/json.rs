//! Elements to and from JSON. serde_json alone would turn NaN and the infinities into `null`.

use mini_pipeline::Element;
use serde_json::Value;

use super::Outcome;

pub trait Json: Element {
    fn from_json(value: &Value) -> Option<Self>;
    fn to_json(&self) -> Value;
}

pub fn field<T: Json>(case: &Value, name: &str) -> Outcome<T> {
    optional(case, name)?.ok_or_else(|| format!("the field {name:?} is missing").into())
}

pub fn optional<T: Json>(case: &Value, name: &str) -> Outcome<Option<T>> {
    let misfit = || format!("the field {name:?} is no {}", std::any::type_name::<T>());
    let parsed = case.get(name).map(|it| T::from_json(it).ok_or_else(misfit));
    Ok(parsed.transpose()?)
}

macro_rules! json_by_serde {
    ($($plain:ty),*) => {$(
        impl Json for $plain {
            fn from_json(value: &Value) -> Option<Self> {
                serde_json::from_value(value.clone()).ok()
            }

            fn to_json(&self) -> Value {
                serde_json::json!(self)
            }
        }
    )*};
}
json_by_serde!(bool, i64, u64, usize, String, Value);

impl Json for f64 {
    fn from_json(value: &Value) -> Option<Self> {
        value.as_f64().or_else(|| value.as_str()?.parse().ok())
    }

    fn to_json(&self) -> Value {
        match *self {
            f64::INFINITY => "Infinity".into(),
            f64::NEG_INFINITY => "-Infinity".into(),
            number if number.is_nan() => "NaN".into(),
            number => number.into(),
        }
    }
}

impl<T: Json> Json for Vec<T> {
    fn from_json(value: &Value) -> Option<Self> {
        value.as_array()?.iter().map(T::from_json).collect()
    }

    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn from_json(value: &Value) -> Option<Self> {
        let [first, second] = value.as_array()?.as_array()?;
        Some((A::from_json(first)?, B::from_json(second)?))
    }

    fn to_json(&self) -> Value {
        [self.0.to_json(), self.1.to_json()].into()
    }
}
