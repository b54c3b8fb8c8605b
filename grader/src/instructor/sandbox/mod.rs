//! Confines the compiler and the cases while they handle somebody else's answer.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod linux;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub use linux::Sandbox;

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
mod unavailable;
#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
pub use unavailable::Sandbox;
