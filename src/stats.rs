//! Numbers only. Results use `libm`, never the standard `exp` and `ln`, which differ by platform.

pub mod bootstrap;
mod buckets;
mod divisible;
mod estimate;
pub mod forest;
pub mod influence;
pub mod logistic;
pub mod random;
pub mod ranks;
pub mod tails;

pub use buckets::sizes_to_starts;
pub use divisible::Divisible;
pub use estimate::Estimate;
