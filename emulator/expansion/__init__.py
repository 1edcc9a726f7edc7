"""What plugs into the expansion port: cartridges and the REU."""
