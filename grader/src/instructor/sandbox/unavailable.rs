//! Stands in where there is no sandbox.

use crate::grade::{Confinement, Dependencies, Role};
use anyhow::{Result, bail};
use std::path::Path;
use std::process::Command;

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_: &Dependencies, _private: &[&Path]) -> Result<Self> {
        bail!("it needs Linux on x86-64")
    }
}

impl Confinement for Sandbox {
    fn confine(&self, _: &mut Command, _: Role, _scratch: &Path, _memory: u64) -> Result<()> {
        match *self {}
    }
}
