/** The scheduler's record of a job, and its claim on the nodes that it held. */
package io.fabwatch.core.job;
