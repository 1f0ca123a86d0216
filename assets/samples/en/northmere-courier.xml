<?xml version="1.0" encoding="UTF-8"?>
<!-- Sample news, written by a language model. The outlet, the people and the events are invented. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Northmere Courier (sample)</title>
    <link>https://northmere-courier.example/</link>
    <description>Sample news, written by a language model. The outlet, the people and the events are invented.</description>
    <language>en</language>
    <item>
      <title>Traffic returns to Tern Bridge as £48m repair ends</title>
      <link>https://northmere-courier.example/tern-bridge</link>
      <guid>https://northmere-courier.example/tern-bridge</guid>
      <pubDate>Mon, 04 Jan 2027 16:05:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Drivers and cyclists crossed Northmere's Tern Bridge on Monday for the first time in two years, ending a detour that added 25 minutes to many journeys. The bridge over the River Alder was shut when an inspection revealed cracked cables.</p>
        <p>Contractors have since fitted 96 new steel cables at a cost of £48 million. The work finished four months late because high winds stopped the cranes for much of last spring.</p>
        <p>Mayor Helen Okafor, who rode on the first bus, said that there would be no toll. Bus routes 4, 11 and 27 return to their old timetables this week.</p>
        <p>Opposition councillors welcomed the reopening but asked for an inquiry into the cost. The temporary ferry, which carried 1.2 million passengers while the bridge was closed, will make its last crossing on Friday.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>No more late fees at Ashdown's twelve libraries</title>
      <link>https://northmere-courier.example/library-hours</link>
      <guid>https://northmere-courier.example/library-hours</guid>
      <pubDate>Mon, 04 Jan 2027 15:35:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Library fines are to be abolished in Ashdown, and 7,500 readers who owe money will have their debts wiped out. The county's twelve libraries will also open from eleven until four on Sundays, starting next month.</p>
        <p>The decision follows a six-month trial in which borrowing went up by 18 per cent. Owen Pryce, the chief librarian, said that one reader had returned a cookery book that was 31 years overdue.</p>
        <p>Two members of the library committee voted against the plan. They argued that waiting lists for popular novels would grow if nobody had a reason to bring books back on time.</p>
        <p>Loans will now renew automatically unless another reader has asked for the book. Sunday opening will be paid for by closing the smallest branches an hour earlier on Mondays and Tuesdays.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Schools shut and trains halted after Storm Ingrid batters coast</title>
      <link>https://northmere-courier.example/storm-ingrid</link>
      <guid>https://northmere-courier.example/storm-ingrid</guid>
      <pubDate>Mon, 04 Jan 2027 14:45:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Storm Ingrid closed 62 schools and stopped all trains along the Skerry coast on Monday, as engineers tried to restore power to some 40,000 homes. The storm arrived shortly after midnight with gusts of up to 94 miles an hour.</p>
        <p>Waves washed away 80 metres of track near Saltby, and the railway is likely to stay closed for three weeks. Replacement buses will start on Tuesday if the coast road has been cleared of trees.</p>
        <p>Coastal Power said that most households should have electricity again by Tuesday night. Customers who depend on medical equipment are being offered generators first.</p>
        <p>A lifeboat crew from Wrackham rescued three fishermen whose boat lost its engine off Gannet Point. All three were unhurt. The weather service has warned of ice on untreated roads once the storm has passed.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Wind turbine factory to bring 650 jobs to Port Ellery</title>
      <link>https://northmere-courier.example/turbine-factory</link>
      <guid>https://northmere-courier.example/turbine-factory</guid>
      <pubDate>Mon, 04 Jan 2027 12:50:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Halden Energy will build a factory for wind turbine blades in Port Ellery, creating 650 jobs, the company said on Monday. The £210 million plant will stand on the site of a shipyard that closed nine years ago.</p>
        <p>Construction is due to begin in June, and the first blades should leave the factory in two years. Each will be 115 metres long and will go straight on to ships bound for offshore wind farms.</p>
        <p>The chief executive, Karin Solberg, said that the port's deep water and skilled workers had decided the matter. The government is contributing a grant of £35 million.</p>
        <p>Unemployment in Port Ellery is nearly twice the national average. The local college will offer 80 apprenticeships from September, and former shipyard workers have been promised an interview if they apply.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Mobile eye clinic will visit 45 villages from February</title>
      <link>https://northmere-courier.example/eye-clinic</link>
      <guid>https://northmere-courier.example/eye-clinic</guid>
      <pubDate>Mon, 04 Jan 2027 11:30:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>A mobile eye clinic will begin touring 45 villages in the Fallow Valley in February, the regional health board announced on Monday. The converted coach carries a retinal scanner and can examine 40 patients a day.</p>
        <p>People over 60 and anyone with diabetes will be tested free of charge for glaucoma, cataract and macular degeneration. At present they must travel up to two hours to St Brannock's Hospital.</p>
        <p>"Too many people reach us when their sight can no longer be saved," said Dr Priya Raman, the surgeon who leads the project. She said that one in five patients from the valley missed an appointment last year because of poor transport.</p>
        <p>The clinic will cost £900,000 over three years. Appointments can be booked by telephone from next week, and letters will be sent in large print.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Postman's late goal stuns Castleton City</title>
      <link>https://northmere-courier.example/rovers-cup</link>
      <guid>https://northmere-courier.example/rovers-cup</guid>
      <pubDate>Mon, 04 Jan 2027 08:00:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Castleton City's defence of the cup ended in a shock 2-1 defeat at Millbrook Rovers on Sunday. Danny Achebe, who delivers letters during the week, scored from 20 yards with one minute left.</p>
        <p>The holders had led through a penalty and twice hit the post before Tom Hale headed the part-time side level. The Rovers goalkeeper, Sam Whitlock, made nine saves in front of 6,200 spectators at Tannery Lane.</p>
        <p>Castleton's manager, Luis Ferreira, had rested seven of his regular players and accepted the blame. "Millbrook wanted it more, and they deserved it," he said. His team has now lost five of its last six matches.</p>
        <p>Rovers have never before played in the fourth round. Castleton said that it would refund the tickets of the 900 supporters who travelled to the game.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
