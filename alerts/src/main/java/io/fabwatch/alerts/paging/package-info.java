/**
 * Decides which incidents raise a page or a ticket, and when it resolves. It is plain Java that
 * takes time as an argument; start reading at {@code Pager}.
 */
package io.fabwatch.alerts.paging;
