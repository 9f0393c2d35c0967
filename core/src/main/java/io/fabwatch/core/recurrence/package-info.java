/**
 * Trouble that recurs: small incidents, up to a day apart, that point at one component. A pure
 * function of a cluster's incidents, which the by-cluster stage calls after its search for outages.
 */
package io.fabwatch.core.recurrence;
