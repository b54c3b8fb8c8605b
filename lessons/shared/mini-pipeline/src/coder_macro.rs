/// Gives a type of your own a coder, so that it can cross between the workers of a Beam runner.
///
/// The local runner needs none, and without the feature `portable` this line does nothing.
///
/// ```
/// # use mini_pipeline::{coder, Coder, DecodeError};
/// struct Tally { count: u64, sum: f64 }
/// coder!(Tally { count, sum });
///
/// struct Station(u32);
/// coder!(Station(number)); // Any name will do for a field that has none.
///
/// enum Sky { Clear, Rain(f64), Snow { depth: u32 } }
/// coder!(enum Sky { Clear, Rain(millimetres), Snow { depth } });
///
/// // A type that is made of types with coders, if a runner asks for this line.
/// coder!(type Vec<(Station, [Sky; 24])>);
///
/// // Another crate's type, with a `Coder` that you write.
/// # struct AddressCoder;
/// # impl Coder<std::net::Ipv4Addr> for AddressCoder {
/// #     fn encode(&self, address: &std::net::Ipv4Addr) -> Vec<u8> { address.octets().to_vec() }
/// #     fn decode(&self, bytes: &[u8]) -> Result<std::net::Ipv4Addr, DecodeError> {
/// #         <[u8; 4]>::try_from(bytes).map(Into::into).map_err(|_| DecodeError::Truncated)
/// #     }
/// # }
/// coder!(type std::net::Ipv4Addr, with AddressCoder);
/// ```
///
/// A runner compares keys by their bytes, so equal keys must have equal fields.
#[macro_export]
macro_rules! coder {
    ($($description:tt)*) => {
        $crate::define_coder!($($description)*);
    };
}

#[cfg(not(feature = "portable"))]
#[doc(hidden)]
#[macro_export]
macro_rules! define_coder {
    ($($description:tt)*) => {};
}
