package io.fabwatch.core.inventory;

import org.jspecify.annotations.Nullable;

/**
 * The far end of an error.
 *
 * @param name its node, or else the address by which it was named
 * @param device its NIC, where an address told
 * @param resolved whether {@code name} is a node's
 */
public record Peer(String name, @Nullable String device, boolean resolved) {}
