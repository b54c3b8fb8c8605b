//! Stands in where there is no sandbox.

use crate::grade::{Confinement, Dependencies, Role};
use anyhow::{Result, bail};
use std::path::Path;
use std::process::Command;

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_: &Dependencies, _scratch: &Path, _private: &[&Path]) -> Result<Self> {
        let way = match std::env::consts::OS {
            "windows" => "Run `wsl --install` to get Linux, install Rust in it, and grade there",
            "macos" => "Install Docker Desktop, and grade in a container of the `rust` image",
            _ => "Grade in a virtual machine or a container that runs it",
        };
        bail!("it needs Linux on x86-64 or arm64. {way}")
    }

    pub fn level(&self) -> &'static str {
        match *self {}
    }
}

pub struct Usage;

impl Usage {
    pub fn new(_folder: &Path) -> Self {
        Self
    }

    pub fn check(&self) -> Result<()> {
        Ok(())
    }

    pub fn excess(&self) -> Option<&str> {
        None
    }
}

impl Confinement for Sandbox {
    fn confine(&self, _: &mut Command, _: Role, _scratch: &Path, _memory: u64) -> Result<()> {
        match *self {}
    }
}
