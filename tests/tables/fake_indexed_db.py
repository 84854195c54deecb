"""Does what offline/database.js does. tests/browser/test_app_storage.py tries the real one."""

import json


class FakeIndexedDb:
    def __init__(self):
        self._tables, self._steps = {}, {}

    async def add(self, table, steps):
        row, rows = json.loads(table), json.loads(steps)
        before = self._tables.get(row["id"])
        if (before["version"] + 1 if before else 0) != rows[0]["version"]:
            return False
        for index in [] if before else ["key", "code"]:
            if index in row and await self.tables(index, row[index]) != "[]":
                return False
        self._tables[row["id"]] = row
        self._steps.setdefault(row["id"], []).extend(rows)
        return True

    async def tables(self, index, value):
        return json.dumps([row for row in self._tables.values() if row.get(index) == value])

    async def steps(self, table_id, first):
        return json.dumps([row for row in self._steps.get(table_id, []) if row["version"] >= first])
