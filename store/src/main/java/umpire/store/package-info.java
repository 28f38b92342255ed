/**
 * The store on SQLite or PostgreSQL. This package has the entry points; its subpackages are
 * internal, apart from the repositories that {@link umpire.store.SqlStore} returns.
 *
 * <ul>
 *   <li>{@code room}, {@code ledger}, {@code player} and {@code rating}: a {@code *Table} class has
 *       the SQL of one table, a {@code *Writer} applies side writes within a room's commit, and a
 *       {@code *Repository} chooses the thread on which a call runs.
 *   <li>{@code journal}: the rooms' journals, whose layout depends on the database.
 *   <li>{@code driver}, {@code sqlite} and {@code postgres}: what differs between the databases.
 *   <li>{@code jdbc}: connections, threads and transactions.
 *   <li>{@code maintenance}: background jobs.
 * </ul>
 *
 * <p>To store something new, add a migration to {@code umpire/store/migrations}, a {@code *Table}
 * class, and a repository method that uses it. If rooms write it, add a {@code SideWrite} and its
 * case in {@code RoomWriter}; if it belongs to a room, delete it in {@code Pruner}.
 */
package umpire.store;
