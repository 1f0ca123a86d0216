<?xml version="1.0" encoding="UTF-8"?>
<!-- Sample news, written by a language model. The outlet, the people and the events are invented. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Evening Lantern (sample)</title>
    <link>https://evening-lantern.example/</link>
    <description>Sample news, written by a language model. The outlet, the people and the events are invented.</description>
    <language>en</language>
    <item>
      <title>East bank traders cheer as Tern Bridge opens again</title>
      <link>https://evening-lantern.example/tern-bridge</link>
      <guid>https://evening-lantern.example/tern-bridge</guid>
      <pubDate>Mon, 04 Jan 2027 17:40:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Shopkeepers in east Northmere hung out flags on Monday as the Tern Bridge opened again after a two-year closure. Many said that the £48 million repair had come just in time to save their businesses.</p>
        <p>"We sold out of bread by ten o'clock, and that has not happened since the bridge shut," said Marta Lindqvist, who runs a bakery near the River Alder. Fourteen shops in her street closed for good while the cracked cables were being replaced.</p>
        <p>The mayor, Helen Okafor, promised free parking on the east bank until the end of February to bring customers back. The council will also halve the rent of market stalls for six months.</p>
        <p>A lantern parade will cross the bridge on Saturday evening. The road will be closed to cars for two hours from six o'clock.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Halden Energy picks old Port Ellery shipyard for blade plant</title>
      <link>https://evening-lantern.example/turbine-factory</link>
      <guid>https://evening-lantern.example/turbine-factory</guid>
      <pubDate>Mon, 04 Jan 2027 16:30:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>The derelict shipyard at Port Ellery is to become a £210 million wind turbine factory, after Halden Energy chose it over two sites abroad. The company expects to employ 650 people making blades for offshore wind farms.</p>
        <p>Trade unions called it the best news that the town has had in a generation. They estimate that suppliers could add another 1,000 jobs.</p>
        <p>Fishing crews are worried about plans to dredge the harbour, which they say could damage crab grounds. Karin Solberg, Halden's chief executive, said that she would meet them this month and pay for an independent survey.</p>
        <p>The plant, backed by a £35 million government grant, still needs planning permission. Councillors will vote in April, and building could start in June. The shipyard's listed crane will be kept as a landmark.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Storm Ingrid cuts power to 40,000 homes on the Skerry coast</title>
      <link>https://evening-lantern.example/storm-ingrid</link>
      <guid>https://evening-lantern.example/storm-ingrid</guid>
      <pubDate>Mon, 04 Jan 2027 14:00:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>About 40,000 homes on the Skerry coast were without electricity on Monday after Storm Ingrid brought down trees and power lines overnight. Gusts reached 94 miles an hour at Gannet Point, the strongest recorded there in 20 years.</p>
        <p>The network operator, Coastal Power, said that 300 engineers were working on the damage. It expects to reconnect most customers by Tuesday night, although remote farms may wait until Thursday.</p>
        <p>No deaths have been reported. Two people were taken to hospital with minor injuries after a chimney fell through a roof in Saltby.</p>
        <p>Sports halls in Saltby and Wrackham have opened as rest centres, with hot meals and places to charge phones. Police asked residents to check on older neighbours and to stay well away from fallen cables. Forecasters expect the wind to ease by evening.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Free sight tests on wheels for Fallow Valley</title>
      <link>https://evening-lantern.example/eye-clinic</link>
      <guid>https://evening-lantern.example/eye-clinic</guid>
      <pubDate>Mon, 04 Jan 2027 12:15:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Older residents of the Fallow Valley will soon be able to have their eyes examined without leaving their village. A coach fitted out as a mobile eye clinic starts work in February and will call at 45 villages, returning to each every three months.</p>
        <p>The tests are free for the over-60s and for people with diabetes. Retinal scans will be sent to St Brannock's Hospital, where specialists will look for early signs of glaucoma and macular degeneration. Results should arrive within five days.</p>
        <p>Dr Priya Raman, who runs the scheme for the health board, hopes to see 8,000 patients in the first year. Volunteers raised a quarter of the £900,000 budget through sponsored walks and concerts.</p>
        <p>The first stop will be the village hall in Upper Fallow. Nurses will visit housebound patients with a portable camera.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Builders in Wexcombe dig up 1,800-year-old Roman ship</title>
      <link>https://evening-lantern.example/roman-ship</link>
      <guid>https://evening-lantern.example/roman-ship</guid>
      <pubDate>Mon, 04 Jan 2027 10:55:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>A Roman merchant ship that sank about 1,800 years ago has been discovered on a building site in Wexcombe. Experts say that the 17-metre oak vessel is among the best preserved ever found in the country.</p>
        <p>Its cargo included 120 jars of olive oil and fish sauce, probably from southern Spain. The archaeologists also found a leather sandal, a set of dice and the bones of a cat.</p>
        <p>Professor Alun Meredith said that the discovery proves that Wexcombe had a Roman harbour before the estuary silted up. The site was a car park until last year, when it was cleared for a new swimming pool.</p>
        <p>The public can visit the excavation on the next three Sundays. Wexcombe Museum has started an appeal for £2 million to conserve the hull and build a gallery for it.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Camera catches otter cubs in once-polluted River Lenn</title>
      <link>https://evening-lantern.example/otters-return</link>
      <guid>https://evening-lantern.example/otters-return</guid>
      <pubDate>Mon, 04 Jan 2027 08:45:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Three otter cubs have been filmed playing with their mother in the River Lenn, which was once so polluted that it was declared dead. They are the first known to have been born there for 50 years.</p>
        <p>The Lenn Wildlife Trust set up cameras after an angler noticed paw prints in the mud last summer. Its ecologist, Ruth Calloway, said that she watched the 40-second film a dozen times before she believed it.</p>
        <p>The river now holds 14 kinds of fish, compared with two in the 1980s. The trust credits better sewage treatment and the demolition of old weirs.</p>
        <p>Traffic is now the greatest danger to the otters, which cross roads when the river is high. The trust wants ledges built under three bridges so that the family can pass safely beneath them.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
