package io.offslice.bench;

import io.offslice.bench.columns.Columns;
import io.offslice.bench.day.Day;
import io.offslice.bench.echo.Echo;
import io.offslice.bench.maps.Maps;
import io.offslice.bench.plan.Area;
import io.offslice.bench.text.Text;
import io.offslice.bench.workload.Lists;
import java.util.ArrayList;
import java.util.List;

/** The suite's areas, in the order of the tables. */
final class Areas {
    private Areas() {}

    static List<Area> all() {
        List<Area> areas = new ArrayList<>();
        areas.add(Lists.area());
        areas.add(Columns.area());
        areas.add(Text.area());
        areas.add(Echo.area());
        areas.add(Maps.area());
        areas.add(Day.area());
        return areas;
    }
}
