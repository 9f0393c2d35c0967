/** Spreads a stopped installation's state and unread shuffles over more partitions. */
package io.fabwatch.streams.widen;
