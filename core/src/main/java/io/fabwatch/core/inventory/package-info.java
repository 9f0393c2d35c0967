/** What each node was made of at any time, and the names and addresses that it goes by. */
package io.fabwatch.core.inventory;
