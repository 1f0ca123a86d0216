<?xml version="1.0" encoding="UTF-8"?>
<!-- Sample news, written by a language model. The outlet, the people and the events are invented. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Harbour Gazette (sample)</title>
    <link>https://harbour-gazette.example/</link>
    <description>Sample news, written by a language model. The outlet, the people and the events are invented.</description>
    <language>en</language>
    <item>
      <title>Tern Bridge reopens after two years of repairs</title>
      <link>https://harbour-gazette.example/tern-bridge</link>
      <guid>https://harbour-gazette.example/tern-bridge</guid>
      <pubDate>Mon, 04 Jan 2027 15:10:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>The Tern Bridge in Northmere reopened to traffic on Monday, two years after engineers found cracks in its steel cables. The first bus crossed the River Alder at six in the morning, watched by several hundred residents.</p>
        <p>The repairs cost £48 million, about £6 million more than the council had planned. Workers replaced all 96 cables and widened the footpath, which now has a raised guide strip for people who use a white cane.</p>
        <p>"This city has been cut in half for too long," said the mayor, Helen Okafor. She thanked shopkeepers on the east bank, some of whom lost a third of their trade during the closure.</p>
        <p>About 30,000 vehicles used the bridge each day before it closed. Lorries heavier than 18 tonnes must keep to the ring road until load tests end in March.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Ashdown libraries scrap fines and open on Sundays</title>
      <link>https://harbour-gazette.example/library-hours</link>
      <guid>https://harbour-gazette.example/library-hours</guid>
      <pubDate>Mon, 04 Jan 2027 14:10:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>All twelve public libraries in Ashdown will stop charging fines for late books and will open on Sundays from next month. The county's library committee approved the change by nine votes to two.</p>
        <p>Existing debts will be cancelled, which will unblock the cards of about 7,500 readers. Fines brought in £41,000 last year, but collecting them cost almost as much.</p>
        <p>"A forgotten picture book should not keep a family away for years," said the chief librarian, Owen Pryce. In a trial at two branches, borrowing rose by 18 per cent and books came back no later than before.</p>
        <p>Readers will still have to pay for items that they lose. The libraries are also buying 3,000 large-print and audio books, which can be delivered free to people who cannot easily leave home.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Storm Ingrid cuts power to 40,000 homes on the Skerry coast</title>
      <link>https://harbour-gazette.example/storm-ingrid</link>
      <guid>https://harbour-gazette.example/storm-ingrid</guid>
      <pubDate>Mon, 04 Jan 2027 13:20:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>About 40,000 homes on the Skerry coast were without electricity on Monday after Storm Ingrid brought down trees and power lines overnight. Gusts reached 94 miles an hour at Gannet Point, the strongest recorded there in 20 years.</p>
        <p>The network operator, Coastal Power, said that 300 engineers were working on the damage. It expects to reconnect most customers by Tuesday night, although remote farms may wait until Thursday.</p>
        <p>No deaths have been reported. Two people were taken to hospital with minor injuries after a chimney fell through a roof in Saltby.</p>
        <p>Sports halls in Saltby and Wrackham have opened as rest centres, with hot meals and places to charge phones. Police asked residents to check on older neighbours and to stay well away from fallen cables. Forecasters expect the wind to ease by evening.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Roman cargo ship found under Wexcombe car park</title>
      <link>https://harbour-gazette.example/roman-ship</link>
      <guid>https://harbour-gazette.example/roman-ship</guid>
      <pubDate>Mon, 04 Jan 2027 09:40:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Archaeologists have uncovered a Roman cargo ship beneath a car park in Wexcombe, more than a mile from the present shoreline. The oak hull is 17 metres long and is thought to date from the second century.</p>
        <p>The wreck was found in November, when builders began digging the foundations of a swimming pool. Wet clay had kept air away from the timber and preserved even the ropes.</p>
        <p>"You can still see the marks of the shipwright's tools," said Professor Alun Meredith, who directs the excavation. His team has lifted 120 clay jars that once held olive oil and fish sauce.</p>
        <p>The ship will be taken apart and soaked in wax for about five years before it goes on show at Wexcombe Museum. Work on the pool has been put back until the autumn.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Millbrook Rovers knock holders out of the cup</title>
      <link>https://harbour-gazette.example/rovers-cup</link>
      <guid>https://harbour-gazette.example/rovers-cup</guid>
      <pubDate>Mon, 04 Jan 2027 07:15:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Millbrook Rovers, a team of part-time players, beat the holders Castleton City 2-1 on Sunday to reach the fourth round of the cup for the first time. The winning goal came in the 89th minute from Danny Achebe, a 23-year-old postman.</p>
        <p>Castleton, who play four divisions higher, took the lead with a first-half penalty. Rovers' captain, Tom Hale, equalised with a header just after the hour.</p>
        <p>"I have to be at work at five tomorrow, and I don't care," Achebe said after the match. A record crowd of 6,200 packed the Tannery Lane ground, and many stayed for an hour to sing.</p>
        <p>The club will earn about £150,000 from the win, which it plans to spend on a new roof for its main stand. The draw for the next round takes place on Tuesday.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Otters breed on the River Lenn for the first time in 50 years</title>
      <link>https://harbour-gazette.example/otters-return</link>
      <guid>https://harbour-gazette.example/otters-return</guid>
      <pubDate>Mon, 04 Jan 2027 06:20:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Otters have bred on the River Lenn for the first time in half a century, the Lenn Wildlife Trust said on Monday. A hidden camera filmed a mother and three cubs near a disused mill in December.</p>
        <p>The animals vanished from the river in the 1970s, when waste from dye works killed most of its fish. A new sewage plant and the removal of four weirs have since brought back trout and eels.</p>
        <p>"Otters only stay where the water is clean and the food is plentiful," said Ruth Calloway, the trust's ecologist. She believes that the cubs are about four months old.</p>
        <p>The trust is keeping the exact place secret and has asked walkers to keep dogs on a lead near the bank. Volunteers will survey the whole river in the spring.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
