/**
 * What each node was made of at any time, the names and addresses that it goes by, and its cabling.
 */
package io.fabwatch.core.inventory;
