/** The fabric as it is now: its shape, what is down or erring, and which jobs sit on what. */
package io.fabwatch.core.status;
