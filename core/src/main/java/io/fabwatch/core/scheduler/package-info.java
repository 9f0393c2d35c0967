/** What differs between batch schedulers: ids, states, file names and the commands in advice. */
package io.fabwatch.core.scheduler;
