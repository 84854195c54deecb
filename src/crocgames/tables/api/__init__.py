"""Every request that a device can make, described once. HTTP and messages only carry them."""
