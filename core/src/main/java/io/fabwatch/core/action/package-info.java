/** What operators did about incidents, and the repairs of nodes, cables and switches. */
package io.fabwatch.core.action;
