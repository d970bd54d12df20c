/** Words that indicate each topic; a word may indicate several. They extend a goal's vocabulary
 * ("dentist" covers "filling"). A topic that is not listed is detected from dialogue structure. */
export const TOPIC_WORDS: Record<string, string> = {
  dining: `restaurant table dinner lunch breakfast brunch eat dine diner food cuisine menu meal dish
    chef kitchen vegetarian vegan gluten allergy allergic wine beer alcohol liquor drink bar patio
    terrace outdoor booth seat highchair cafe bistro grill pizza sushi takeaway takeout dessert cater
    birthday anniversary wheelchair`,
  cooking: `recipe cook bake oven ingredient flour butter garlic sauce pasta cake bread bakery grocery
    kitchen food dish dessert chocolate coffee birthday`,
  lodging: `hotel motel hostel inn resort room stay lodging accommodation checkout star wifi bed pool
    breakfast house laundry smoking pet trip spa`,
  housing: `apartment flat condo house home property rent rental lease landlord tenant bedroom bathroom
    bed bath room furnish unfurnished garage realtor viewing neighborhood deposit pet laundry tour`,
  flying: `flight fly flying airline airport airfare plane layover nonstop economy boarding baggage
    luggage depart departure land passenger seat ticket fare trip travel stop outbound refundable
    destination terminal`,
  transit: `bus coach train rail railway station platform ferry subway fare ticket depart departure
    passenger seat trip travel traveler traveller journey route stop destination economy luggage
    refundable terminal`,
  taxi: `cab taxi ride rideshare driver passenger destination pickup seat share fare airport trip`,
  cars: `car vehicle sedan suv hatchback compact van truck rent rental pickup dropoff airport mileage
    mechanic garage tire tyre brake engine oil battery transmission windshield dealership tow`,
  sightseeing: `vacation holiday cruise beach island tourist attraction sightseeing museum landmark
    monument gallery park zoo tour trip travel passport visa timeshare resort entry historical`,
  events: `event concert festival gig venue stadium arena theater theatre show ticket seat perform
    performance band music game sport football soccer baseball basketball hockey attend comedy opera play`,
  sport: `sport game football soccer baseball basketball hockey tennis golf cricket rugby league
    playoff championship score coach player stadium fan season`,
  film: `movie film cinema theater theatre show showtime screening watch actor actress director direct
    genre comedy drama thriller horror documentary subtitle episode series television tv stream
    trailer ticket imax play star rent`,
  music: `song album track artist singer band playlist listen music play speaker genre jazz pop rock
    guitar piano radio podcast device`,
  reading: `novel author chapter library poem poetry fiction magazine bookstore`,
  banking: `bank account balance savings deposit withdraw withdrawal fund money transaction overdraft
    credit debit payment recipient statement wire`,
  billing: `bill invoice payment owe due overdue balance account refund receipt credit debit
    installment subscription statement money autopay`,
  lending: `loan mortgage refinance lender borrow debt apr credit equity`,
  investing: `invest investment investor stock crypto cryptocurrency bitcoin portfolio dividend
    retirement pension market fund money`,
  insurance: `insurance insure insurer premium coverage deductible claim accident beneficiary`,
  tax: `tax accountant deduction payroll audit bookkeeping`,
  law: `lawyer attorney solicitor legal lawsuit notary contract divorce consultation`,
  medicine: `doctor physician clinic hospital patient medical nurse checkup exam symptom pain fever
    prescription medication medicine pharmacy refill dose tablet pill vaccine flu blood lab surgery
    specialist practitioner dermatologist therapist therapy psychologist psychiatrist counselor
    referral health insurance treatment fasting`,
  dentistry: `dentist dental tooth teeth gum filling cavity crown hygienist cleaning checkup braces
    orthodontist patient clinic insurance cosmetic pain treatment exam`,
  cosmetics: `whitening veneer botox filler cosmetic skincare serum makeup facial tanning`,
  grooming: `salon hair haircut stylist barber barbershop hairdresser trim color colour shampoo beard
    nail manicure pedicure massage spa facial beauty unisex`,
  fitness: `gym fitness workout exercise yoga pilates trainer membership marathon diet vitamin
    supplement protein class`,
  pets: `pet dog cat puppy kitten vet veterinarian groomer kennel breed leash vaccine animal`,
  plumbing: `plumber plumbing leak pipe drain faucet tap sink toilet shower boiler heater water clog
    drip valve kitchen bathroom repair fix install replace labor labour callout home house`,
  repairs: `repair fix install replace technician engineer electrician wiring outlet furnace heating
    thermostat roof gutter paint contractor handyman locksmith lock appliance fridge dishwasher washer
    dryer oven warranty labor labour callout home house kitchen garage`,
  garden: `garden gardening gardener lawn mow hedge tree plant flower florist bouquet rose soil seed
    tomato yard fence landscaping`,
  cleaning: `cleaner cleaning housekeeping carpet laundry vacuum stain home house`,
  delivery: `deliver delivery parcel package shipment ship courier driver tracking warehouse porch
    doorstep stairs elevator furniture sofa couch mattress mover box truck van home item`,
  shopping: `store shop item product stock size refund exchange receipt warranty damage defective
    label ship packaging credit payment money shoe jacket shirt dress clothing`,
  telecom: `internet broadband fiber fibre router modem wifi mobile data sim roaming cable outage
    technician bill account tv`,
  computing: `computer laptop software app password login printer tablet smartphone gadget headphone
    device screen account battery`,
  energy: `electricity energy gas solar panel meter utility tariff outage power bill roof`,
  schooling: `school teacher student class course lesson tutor tuition college university exam homework
    enroll daycare child kid`,
  jobs: `job interview resume candidate recruiter hire salary position employer career shift`,
  weather: `weather forecast rain rainy snow sunny sunshine cloudy storm wind windy humid humidity
    temperature degree fahrenheit celsius precipitation chilly`,
  politics: `election vote voter senator president government politics political congress mayor
    campaign candidate`,
  charity: `donate donation charity fundraiser volunteer nonprofit`,
  planning: `calendar agenda alarm timer event wake`,
};
