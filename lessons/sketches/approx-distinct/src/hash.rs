/// 64 bits that look random, and are the same for the same ID on every worker.
///
/// A `HashMap`'s hasher would not do: it has a secret key, which differs from one map to the next.
#[allow(dead_code)] // The starter does not call it yet.
pub fn hash(id: u64) -> u64 {
    // These are the steps of SplitMix64. Each spreads every bit's influence over the others.
    let mut bits = id.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
