//! Recipes, and the banks that they make.
