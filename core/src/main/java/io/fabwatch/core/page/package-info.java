/**
 * The stored record of a page or a ticket. The {@code alerts} module decides when one is raised.
 */
package io.fabwatch.core.page;
