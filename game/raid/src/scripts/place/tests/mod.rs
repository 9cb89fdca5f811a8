mod cover;
mod features;
mod hazards;
