// The plugin loads this before anything else in a worker that runs benchmarks.
import '../virtual-time/install.ts'
import { letWatchdogKill } from '../virtual-time/watchdog.ts'
import { world } from '../virtual-time/world.ts'

world.wasFirst = true
letWatchdogKill()
